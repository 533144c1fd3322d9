"""Play outside a mission's options: `try`, the oracle, and free play."""
