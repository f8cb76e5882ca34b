"""Scripts, styles and icons: served from the package as they are, with no step to build them."""
