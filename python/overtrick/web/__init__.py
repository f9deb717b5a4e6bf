"""The pages' routes, and the server that carries them on loopback. The routes themselves need no server."""
