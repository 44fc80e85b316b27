# The default assistant. Every other setting has its default in DotsConfig or DialogueTrainingArguments.
model_type: dots
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_layers: 3
head_learning_rate: 1.5e-3
best_by: combined
