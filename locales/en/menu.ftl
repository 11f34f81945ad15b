go-me = 📋 My character
