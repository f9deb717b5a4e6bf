"""The practice page's side of the server."""
