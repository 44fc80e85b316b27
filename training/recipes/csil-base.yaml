# Pre-trains a tracker for any form. --data is a folder that holds sgd/, multiwoz21/ and pretraining/; see docs/training.md.
model_type: csil
pretraining: true
encoder: sentence-transformers/all-MiniLM-L6-v2
head_size: 192
head_layers: 3
attention_heads: 6
max_span: 14
schema_refresh: 64
learning_rate: 1.5e-4
head_learning_rate: 7.0e-4
weight_decay: 0.01
max_steps: 6400
eval_steps: 800
save_steps: 200
load_best_model_at_end: false
