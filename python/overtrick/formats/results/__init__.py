"""Results as clubs and sites publish them: USEBIO, and the pages of Bridge Base and the ACBL."""
