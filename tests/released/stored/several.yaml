{"question": "What is the problem?", "candidates": {"pest": "Insects.", "water": "Too much or too little.", "disease": ""}, "multi_label": true}
