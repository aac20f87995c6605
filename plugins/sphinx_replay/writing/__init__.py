"""What happens once all has run: the marked nodes become HTML, or plain nodes."""
