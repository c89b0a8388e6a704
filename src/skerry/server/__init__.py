"""The server: rooms, their store, the HTTP API and the WebSocket. docs/protocol.md is the map."""
