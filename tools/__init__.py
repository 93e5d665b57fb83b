"""Commands that build, serve and measure the site. Run them through the Makefile."""
