"""What surrounds the text: the theme, contents and downloads."""
