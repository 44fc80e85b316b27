# Pre-trains a tracker for any form. --data is a folder that holds sgd/, multiwoz21/ and pretraining/; see docs/training.md.
model_type: csil
pretraining: true
encoder: sentence-transformers/all-MiniLM-L6-v2
head_size: 192
head_layers: 3
attention_heads: 6
max_span: 14
dropout: 0.1
schema_refresh: 0
per_device_train_batch_size: 256
learning_rate: 1.5e-4
head_learning_rate: 7.0e-4
weight_decay: 0.01
max_steps: 8000
eval_steps: 1000
save_steps: 1000
