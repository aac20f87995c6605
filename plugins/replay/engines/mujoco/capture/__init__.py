"""Capturing a MuJoCo script. Imported only once the script has imported MuJoCo."""
