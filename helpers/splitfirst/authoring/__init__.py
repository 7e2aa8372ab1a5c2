"""From a lesson's source to its two notebooks, and the course's nbgrader settings."""
