"""What every screen is drawn with: the frame, the templates' environment, widgets and macros."""
