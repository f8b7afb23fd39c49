"""The contract: OpenAPI 3.1 and TypeScript types, made from the code (docs/contract.md)."""
