"""Tables and rulings as the plain data that the page draws, whether it is served or saved as one file."""
