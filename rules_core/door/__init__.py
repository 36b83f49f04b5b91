"""The way in. The browser, the command line and the build all reach the games through here."""
