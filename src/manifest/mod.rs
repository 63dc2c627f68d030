//! A stream of manifests, as kubectl reads it.
