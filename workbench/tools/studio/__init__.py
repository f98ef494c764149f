"""`workbench studio`: play, edit and question a game in the browser."""
