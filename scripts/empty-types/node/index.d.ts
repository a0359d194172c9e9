// Some libraries' types ask for Node's. Code that must also run in a browser is given this in their place.
