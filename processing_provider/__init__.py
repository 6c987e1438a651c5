"""The Processing provider. An algorithm declares, reads, calls and writes; it holds no mathematics."""
