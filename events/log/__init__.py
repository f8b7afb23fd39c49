"""The format `turnlog/1`: times, the chain and receipts. No database."""
