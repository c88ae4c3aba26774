"""Word files, web pages and e-books. Their markup gives typed blocks of literal text."""
