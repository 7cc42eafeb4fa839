"""Scripts for contributors. They need the test packages, which `make test` installs."""
