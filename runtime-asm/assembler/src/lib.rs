//! A 6502 assembler for ACME's syntax.
