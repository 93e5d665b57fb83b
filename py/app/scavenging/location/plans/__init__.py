"""Floor plans, drawn as SVG. Ten units are one square."""
