"""Skerry with no server: rooms and page in Pyodide, with IndexedDB as the Store and a worker as Jobs."""
