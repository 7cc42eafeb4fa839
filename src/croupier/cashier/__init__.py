"""The link to the owner's own server: deposits, withdrawals, deliveries and signing in."""
