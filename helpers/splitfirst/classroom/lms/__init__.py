"""What an LMS sends and accepts: its downloads, its rosters, and whose each file is."""
