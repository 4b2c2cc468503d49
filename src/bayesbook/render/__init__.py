"""MyST and TeX to HTML without Sphinx."""
