"""The feature groups of Filippova and Strube (2006), section 4.3."""
