"""The transparency log: a public Merkle tree of how each match ended (docs/transparency.md)."""
