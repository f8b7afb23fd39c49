"""The routes by which an operator audits, pauses and voids a match."""
