# The standard bundle.
name: kiln
version: 0.1.0
