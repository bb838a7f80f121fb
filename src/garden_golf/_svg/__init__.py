"""Pictures as SVG, for the browser and for notebooks."""
