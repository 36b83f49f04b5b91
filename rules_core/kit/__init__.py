"""What every game is built from: shapes of data, tools, dice, odds and tables."""
