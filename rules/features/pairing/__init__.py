"""Finding opponents for people, across servers, and rating the games that they play."""
