"""The files of dealing machines."""
