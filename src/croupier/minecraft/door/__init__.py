"""Getting in: sockets, the server list, signing in and configuration."""
