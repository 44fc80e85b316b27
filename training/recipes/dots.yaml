# The default assistant. Every other setting has its default in DotsConfig or DialogueTrainingArguments.
model_type: dots
model: csil-base
decoder_size: 240  # a multiple of the six heads of csil-base
head_learning_rate: 1.5e-3
best_by: combined
