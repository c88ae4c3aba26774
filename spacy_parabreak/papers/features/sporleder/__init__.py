"""The feature groups of Sporleder and Lapata (2006), sections 3.2 to 3.4."""
