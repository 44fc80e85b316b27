# The default tracker. Every other setting has its default in CsilConfig or DialogueTrainingArguments.
model_type: csil
encoder: sentence-transformers/all-MiniLM-L6-v2
encoder_layers: 3
