"""A board a row: CSV for spreadsheets and JSON for programs."""
