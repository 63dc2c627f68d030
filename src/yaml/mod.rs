//! YAML with spans, and JSON Patches applied as text splices.
