"""The papers' studies, on any corpus. Run-time code never imports from here."""
