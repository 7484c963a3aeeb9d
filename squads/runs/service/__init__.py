"""The site's model service: its set-up, who gets to call it when, and what is sent to it."""
