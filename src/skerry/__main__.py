"""`python -m skerry` is the `skerry` command."""

from skerry.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
