"""HTTP. A route reads its request, calls one service, and returns what that gives."""
