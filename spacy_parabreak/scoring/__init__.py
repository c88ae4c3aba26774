"""From gaps to log-odds. Every scorer has the interface in base.py."""
