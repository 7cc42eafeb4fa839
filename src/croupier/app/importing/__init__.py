"""`croupier import`: moving in from the plugins and the mod that Croupier replaces."""
