services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: reeve
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username reeve
      interval: 1s
      retries: 30

volumes:
  data:
